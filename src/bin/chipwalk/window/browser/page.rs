//! What the player asks of the page. Each is described in `web/page.js`.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = newCanvas)]
    pub(super) fn new_canvas() -> HtmlCanvasElement;
    #[wasm_bindgen(js_name = isContextLost)]
    pub(super) fn is_context_lost() -> bool;
    #[wasm_bindgen(js_name = showGame)]
    pub(super) fn show_game();
    #[wasm_bindgen(js_name = setTitle)]
    pub(super) fn set_title(title: &str);
    #[wasm_bindgen(js_name = setIcon)]
    pub(super) fn set_icon(width: u32, colours: &[u8]);
    #[wasm_bindgen(js_name = setButtons)]
    pub(super) fn set_buttons(keys: Vec<String>, labels: Vec<String>);
    #[wasm_bindgen(js_name = setFullscreen)]
    pub(super) fn set_fullscreen(is_on: bool);
    #[wasm_bindgen(js_name = setAnswer)]
    pub(super) fn set_answer(answer: Option<&str>);
    #[wasm_bindgen(js_name = downloadScreenshot)]
    pub(super) fn download_screenshot();
    #[wasm_bindgen(js_name = downloadText)]
    pub(super) fn download_text(name: &str, text: &str);
    #[wasm_bindgen(js_name = pickSaves)]
    pub(super) fn pick_saves();
    #[wasm_bindgen(js_name = bitmapOf)]
    pub(super) fn bitmap_of(letter: char) -> Vec<u8>;
    #[wasm_bindgen(js_name = showLicenses)]
    pub(super) fn show_licenses();
    pub(super) fn restart();
    pub(super) fn log(text: &str);
    pub(super) fn fail(text: &str);
}
