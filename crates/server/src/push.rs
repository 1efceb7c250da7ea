//! Web Push: telling a player who is away that it is their turn.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{Request, StatusCode, Uri, header};
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use serde_json::json;
use tamarack_protocol::{Subscription, TableId};
use tokio::sync::Semaphore;
use web_push_native::p256::PublicKey;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};
use web_push_native::p256::elliptic_curve::rand_core::OsRng;
use web_push_native::{Auth, WebPushBuilder};

use crate::referee::Subscriber;
use crate::store::Store;

/// Those of Chrome and its kin, Firefox, Safari and Edge. A leading dot stands for any name in front of it.
const SERVICES: [&str; 4] =
    ["fcm.googleapis.com", "updates.push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];
const LONGEST_ENDPOINT: usize = 1024;
const LONGEST_TEXT: usize = 300;
const MOST_AT_ONCE: usize = 16;
const WAITS_FOR_DEVICE: Duration = Duration::from_secs(3 * 24 * 60 * 60);
const RETRY_PAUSE: Duration = Duration::from_secs(1);
const SIGNATURE_SECONDS: u64 = 12 * 60 * 60;

/// Whether the server may call this address. The page supplies it, so it could otherwise be any machine's.
pub fn is_push_service(endpoint: &str) -> bool {
    let Ok(address) = endpoint.parse::<Uri>() else { return false };
    let Some(authority) = address.authority().map(|authority| authority.as_str()) else { return false };
    let is_bare_name = authority.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
    let is_known =
        |service: &str| if service.starts_with('.') { authority.ends_with(service) } else { authority == service };
    address.scheme_str() == Some("https") && is_bare_name && SERVICES.into_iter().any(is_known)
}

/// `None` unless it is sound, and of a push service.
fn recipient(subscription: &Subscription) -> Option<WebPushBuilder> {
    let Subscription { endpoint, p256dh, auth, text } = subscription;
    if !is_push_service(endpoint) || endpoint.len() > LONGEST_ENDPOINT || text.len() > LONGEST_TEXT {
        return None;
    }
    let decode = |text: &str| Base64::decode_vec(text.trim_end_matches('=')).ok();
    let key = PublicKey::from_sec1_bytes(&decode(p256dh)?).ok()?;
    Some(WebPushBuilder::new(endpoint.parse().ok()?, key, Auth::from_exact_iter(decode(auth)?)?))
}

pub fn is_sound(subscription: &Subscription) -> bool {
    recipient(subscription).is_some()
}

/// Sends a request and waits for the status, if one comes. Tests have their own.
pub type HttpSender = Arc<dyn Fn(Request<Vec<u8>>) -> Option<StatusCode> + Send + Sync>;

/// It uses the proxy that `HTTPS_PROXY` names, if any.
pub fn http_sender() -> HttpSender {
    http_sender_through(ureq::Proxy::try_from_env())
}

/// It follows no redirect, which could lead anywhere.
pub fn http_sender_through(proxy: Option<ureq::Proxy>) -> HttpSender {
    #[allow(deprecated, reason = "sqlx uses ring too, and a second such library would add minutes to a build")]
    rustls::crypto::ring::default_provider().install_default().ok();
    let settings = ureq::Agent::config_builder().proxy(proxy).max_redirects(0).http_status_as_error(false);
    let agent = settings.timeout_global(Some(Duration::from_secs(10))).build().new_agent();
    Arc::new(move |request| agent.run(request).ok().map(|answer| answer.status()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Taken,
    Failed,
    /// The subscription will never work again.
    Dead,
}

pub struct Push {
    key: SigningKey,
    http_sender: HttpSender,
    under_way: Semaphore,
}

impl Push {
    /// The first process on a database makes the key.
    pub async fn new(store: &Store, http_sender: HttpSender) -> anyhow::Result<Self> {
        let fresh = Base64::encode_string(&SigningKey::random(&mut OsRng).to_bytes());
        let stored = Base64::decode_vec(&store.secret("push-key", &fresh).await?).ok();
        let key = stored.and_then(|key| SigningKey::from_slice(&key).ok());
        let key = key.ok_or_else(|| anyhow::anyhow!("the push key in the database is damaged"))?;
        Ok(Self { key, http_sender, under_way: Semaphore::new(MOST_AT_ONCE) })
    }

    /// What a browser subscribes with.
    pub fn public_key(&self) -> String {
        Base64::encode_string(self.key.verifying_key().to_encoded_point(false).as_bytes())
    }

    /// One that fails is tried once more.
    pub async fn tell(&self, subscriber: &Subscriber, table: TableId, wall: u64) -> Delivery {
        let delivery = self.send(subscriber, table, wall).await;
        if delivery != Delivery::Failed {
            return delivery;
        }
        tokio::time::sleep(RETRY_PAUSE).await;
        self.send(subscriber, table, wall).await
    }

    async fn send(&self, subscriber: &Subscriber, table: TableId, wall: u64) -> Delivery {
        let _turn = self.under_way.acquire().await;
        let Some(request) = self.request(subscriber, table, wall) else { return Delivery::Dead };
        let http_sender = self.http_sender.clone();
        match tokio::task::spawn_blocking(move || http_sender(request)).await.ok().flatten() {
            Some(status) if status.is_success() => Delivery::Taken,
            Some(StatusCode::NOT_FOUND | StatusCode::GONE) => Delivery::Dead,
            status => {
                tracing::warn!("a push service did not take a notice: {status:?}");
                Delivery::Failed
            }
        }
    }

    fn request(&self, subscriber: &Subscriber, table: TableId, wall: u64) -> Option<Request<Vec<u8>>> {
        let notice = json!({ "table": table, "text": subscriber.subscription.text }).to_string();
        let mut request =
            recipient(&subscriber.subscription)?.with_valid_duration(WAITS_FOR_DEVICE).build(notice).ok()?;
        let token = self.token(request.uri().host()?, subscriber.origin.as_deref(), wall);
        let authorization = format!("vapid t={token}, k={}", self.public_key());
        request.headers_mut().insert(header::AUTHORIZATION, authorization.parse().ok()?);
        Some(request)
    }

    /// The signed token of RFC 8292. The library's own would add every other algorithm for such tokens.
    fn token(&self, service: &str, contact: Option<&str>, wall: u64) -> String {
        let mut claims = json!({ "aud": format!("https://{service}"), "exp": wall / 1000 + SIGNATURE_SECONDS });
        if let Some(contact) = contact {
            claims["sub"] = contact.into();
        }
        let parts = [json!({ "typ": "JWT", "alg": "ES256" }), claims];
        let signed = parts.map(|part| Base64::encode_string(part.to_string().as_bytes())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        format!("{signed}.{}", Base64::encode_string(&signature.to_bytes()))
    }
}
