using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(
    name = "solver",
    worker = (
      compatibilityDate = "2025-01-01",
      modules = [
        (name = "bundled.js", esModule = embed "bundled.js"),
        (name = "workerd.wasm", wasm = embed "node_modules/mazewalk/pkg/workerd.wasm"),
      ],
    ),
  )],
);
