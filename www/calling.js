// Calls the player back to a game online. crates/ui/src/browser/calling.rs uses it.

/** @typedef {"framed" | "insecure" | "not-installed" | "unsupported" | "denied"} Obstacle As in context/visit.rs. */

/** A service worker that has not started by then never will. */
const WORKER_PATIENCE_MS = 30_000;

/** @param {ArrayBuffer} bytes */
const inBase64Url = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @returns {Promise<ServiceWorkerRegistration>} */
function runningWorker() {
  return new Promise((found, fail) => {
    navigator.serviceWorker.ready.then(found);
    setTimeout(fail, WORKER_PATIENCE_MS);
  });
}

export class Caller {
  /** @type {{ title: string, icon: string } | undefined} What the tab had before it was marked. */
  #usual;

  /**
   * Puts these words before the tab's title, and a mark on its icon. Without them, it takes both away.
   * @param {string} [words]
   */
  markTab(words) {
    const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
    const usual = this.#usual ?? { title: document.title, icon: icon.href };
    document.title = words ? `${words} · ${usual.title}` : usual.title;
    icon.href = words ? usual.icon.replace(/icon\.svg$/, "icon-turn.svg") : usual.icon;
    this.#usual = words ? usual : undefined;
  }

  /**
   * Why nothing can be pushed to this page, if so.
   * @returns {Obstacle | undefined}
   */
  obstacle() {
    if (window.parent !== window) return "framed";
    if (!isSecureContext) return "insecure";
    // Only Safari on an iPhone or an iPad has `standalone`, and lacks push outside the home screen.
    if (!("PushManager" in window)) return "standalone" in navigator ? "not-installed" : "unsupported";
    if (!("serviceWorker" in navigator) || !document.querySelector("[data-service-worker]")) return "unsupported";
    return Notification.permission === "denied" ? "denied" : undefined;
  }

  /**
   * Asks the player's leave, and subscribes. It fails with an `Obstacle` where it knows one.
   * @param {string} key The server's.
   * @returns {Promise<string[]>} The subscription's endpoint, and its two keys.
   */
  async subscribe(key) {
    if ((await Notification.requestPermission()) !== "granted") throw this.obstacle();
    const { pushManager } = await runningWorker();
    const earlier = await pushManager.getSubscription();
    const earlierKey = earlier?.options.applicationServerKey;
    // A server with a new database has a new key.
    if (earlierKey && inBase64Url(earlierKey) !== key) await earlier.unsubscribe();
    const { endpoint = "", keys = {} } = (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
    return [endpoint, keys.p256dh, keys.auth];
  }
}
