//! Any text is a scene or an error, and a scene reads back equal.

#![no_main]

use mazewalk_formats::scene::Scene;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(scene) = Scene::read(text) {
        assert!(!scene.queries().is_empty());
        assert_eq!(Scene::read(&scene.to_string()), Ok(scene));
    }
});
