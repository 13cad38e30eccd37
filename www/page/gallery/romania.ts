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
    at(Arad) = 35, 135
    at(Bucharest) = 595, 385
    at(Craiova) = 325, 450
    at(Drobeta) = 155, 430
    at(Eforie) = 880, 440
    at(Fagaras) = 430, 190
    at(Giurgiu) = 550, 470
    at(Hirsova) = 835, 345
    at(Iasi) = 730, 105
    at(Lugoj) = 160, 295
    at(Mehadia) = 160, 365
    at(Neamt) = 605, 55
    at(Oradea) = 125, 0
    at(Pitesti) = 450, 320
    at("Rimnicu Vilcea") = 295, 255
    at(Sibiu) = 250, 175
    at(Timisoara) = 40, 250
    at(Urziceni) = 700, 345
    at(Vaslui) = 790, 200
    at(Zerind) = 70, 70`;
