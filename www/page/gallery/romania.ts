// The distances, by road and in a straight line to Bucharest, are those in Russell and Norvig's
// Artificial Intelligence: A Modern Approach.
export const ROMANIA = `
    start: Arad
    goals: Bucharest
    Arad -- Sibiu 140
    Arad -- Timisoara 118
    Arad -- Zerind 75
    Bucharest -- Fagaras 211
    Bucharest -- Giurgiu 90
    Bucharest -- Pitesti 101
    Bucharest -- Urziceni 85
    Craiova -- Drobeta 120
    Craiova -- Pitesti 138
    Craiova -- "Rimnicu Vilcea" 146
    Drobeta -- Mehadia 75
    Eforie -- Hirsova 86
    Fagaras -- Sibiu 99
    Hirsova -- Urziceni 98
    Iasi -- Neamt 87
    Iasi -- Vaslui 92
    Lugoj -- Mehadia 70
    Lugoj -- Timisoara 111
    Oradea -- Sibiu 151
    Oradea -- Zerind 71
    Pitesti -- "Rimnicu Vilcea" 97
    "Rimnicu Vilcea" -- Sibiu 80
    Urziceni -- Vaslui 142
    h(Arad) = 366
    h(Bucharest) = 0
    h(Craiova) = 160
    h(Drobeta) = 242
    h(Eforie) = 161
    h(Fagaras) = 176
    h(Giurgiu) = 77
    h(Hirsova) = 151
    h(Iasi) = 226
    h(Lugoj) = 244
    h(Mehadia) = 241
    h(Neamt) = 234
    h(Oradea) = 380
    h(Pitesti) = 100
    h("Rimnicu Vilcea") = 193
    h(Sibiu) = 253
    h(Timisoara) = 329
    h(Urziceni) = 80
    h(Vaslui) = 199
    h(Zerind) = 374
    at(Arad) = 40, 170
    at(Bucharest) = 660, 480
    at(Craiova) = 360, 560
    at(Drobeta) = 170, 540
    at(Eforie) = 980, 550
    at(Fagaras) = 480, 240
    at(Giurgiu) = 610, 590
    at(Hirsova) = 930, 430
    at(Iasi) = 810, 130
    at(Lugoj) = 175, 370
    at(Mehadia) = 180, 455
    at(Neamt) = 670, 70
    at(Oradea) = 140, 0
    at(Pitesti) = 500, 400
    at("Rimnicu Vilcea") = 330, 320
    at(Sibiu) = 280, 220
    at(Timisoara) = 45, 310
    at(Urziceni) = 780, 430
    at(Vaslui) = 880, 250
    at(Zerind) = 80, 85`;
