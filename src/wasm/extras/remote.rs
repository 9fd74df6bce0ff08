//! The post, for the page. Each method forwards to the one of its name. What is refused throws its `RemoteError`, as text.

use js_sys::Date;
use sha2::{Digest, Sha256};
use wasm_bindgen::prelude::*;

use crate::game::{Game, Options};
use crate::json::Field;
use crate::remote::{self, ChatPhrase, Choices, RemoteError, RemoteMatch, Secret, Source};
use crate::wasm::convert::{argument, returned, to_js};

type Result<T> = std::result::Result<T, RemoteError>;

impl From<RemoteError> for JsValue {
    fn from(error: RemoteError) -> Self {
        to_js(&error)
    }
}

#[wasm_bindgen(unchecked_return_type = "Remote.LinkInfo")]
pub fn inspect(text: &str) -> Result<JsValue> {
    returned(&remote::inspect(text)?)
}

#[wasm_bindgen(js_name = readRelays)]
pub fn read_relays(text: &str) -> Result<Vec<String>> {
    remote::read_relays(text)
}

/// The browser's own is missing from a page that is not served securely.
#[wasm_bindgen]
pub fn sha256(bytes: &[u8]) -> Vec<u8> {
    Sha256::digest(bytes).to_vec()
}

fn read_choices(choices: JsValue) -> Result<Choices> {
    let choices = argument(choices);
    Ok(Choices {
        name: choices.get("name").text()?,
        relays: remote::read_relays(&choices.get("relays").list(Field::text)?.join(" "))?,
        is_by_links: choices.get("isByLinks").flag()?,
    })
}

#[wasm_bindgen(js_name = RemoteMatch)]
pub struct JsRemoteMatch(RemoteMatch);

#[wasm_bindgen(js_class = RemoteMatch)]
impl JsRemoteMatch {
    pub fn invite(
        #[wasm_bindgen(unchecked_param_type = "Remote.GameOptions")] options: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Remote.Side")] side: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Remote.Choices")] choices: JsValue,
    ) -> Result<JsRemoteMatch> {
        let (options, side) = (Options::read(&argument(options))?, argument(side).side()?);
        RemoteMatch::invite(Secret::random()?, options, side, read_choices(choices)?).map(Self)
    }

    pub fn join(
        link: &str,
        #[wasm_bindgen(unchecked_param_type = "Remote.Choices")] choices: JsValue,
    ) -> Result<JsRemoteMatch> {
        RemoteMatch::join(Secret::random()?, link, read_choices(choices)?).map(Self)
    }

    pub fn restore(stored: &[u8]) -> Result<JsRemoteMatch> {
        RemoteMatch::restore(stored).map(Self)
    }

    pub fn store(&self) -> Vec<u8> {
        self.0.store()
    }

    pub fn record(&self) -> Result<String> {
        self.0.record(Date::now())
    }

    pub fn follow(&mut self, record: &str) -> Result<()> {
        self.0.follow(&Game::load(record)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Remote.Arrival")]
    pub fn receive(&mut self, text: &str, #[wasm_bindgen(js_name = isLink)] is_link: bool) -> Result<JsValue> {
        returned(&self.0.receive(text, if is_link { Source::Link } else { Source::Relay }))
    }

    #[wasm_bindgen(js_name = askForRematch)]
    pub fn ask_for_rematch(&mut self) -> Result<()> {
        self.0.ask_for_rematch()
    }

    pub fn say(&mut self, #[wasm_bindgen(unchecked_param_type = "Remote.ChatPhrase")] phrase: JsValue) -> Result<()> {
        self.0.say(argument(phrase).among(&ChatPhrase::ALL)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setByLinks)]
    pub fn set_by_links(&mut self, #[wasm_bindgen(js_name = isByLinks)] is_by_links: bool) {
        self.0.set_by_links(is_by_links);
    }

    #[wasm_bindgen(js_name = noteSent)]
    pub fn note_sent(&mut self, revision: u32) {
        self.0.note_sent(revision);
    }

    #[wasm_bindgen(unchecked_return_type = "Remote.Report")]
    pub fn report(&self) -> Result<JsValue> {
        returned(&self.0.report())
    }

    #[wasm_bindgen(js_name = relayKey)]
    pub fn relay_key(&self) -> Vec<u8> {
        self.0.relay_key().into()
    }
}
