// Stand-ins for the portals' SDKs, written from their documentation and published scripts.
// Each runs in the game's page as the SDK's script.
//
// They share `sdk`, which a test reads and drives:
// - `calls` lists what the game has reported, and `faults` each rule of the portal's that it has broken.
// - `links` counts the links that the game has asked for.
// - `startAd` and `endAd` play the break that the game has asked for.
// The options are `init`, `ad` and `sharing` (each "fails", "throws" or "hangs"), `throws` for every later call,
// `language`, `link` for the address on the portal, and for CrazyGames `environment`, `isMuted`, `account`, `room`,
// `hasNoData` and `hasOlderLinks`. There `sdk.memory` is what the Data module holds, and `sdk.bytesSaved` all that it has written out.

function core(options) {
  const sdk = (window.sdk = { calls: [], faults: [], links: 0 });
  let [isReady, isPlaying] = [false, false];
  const check = (holds, fault) => holds || sdk.faults.push(fault);
  const guard = (action) => (...values) => {
    check(isReady, "a call came before init had ended");
    if (options.throws) throw new Error("the SDK is broken");
    return action(...values);
  };
  const record = (name, action) => guard((...values) => {
    sdk.calls.push(name);
    check(!sdk.isAdPlaying, `${name} came during an ad`);
    return action?.(...values);
  });
  const play = (name, wanted) => record(name, () => {
    check(isPlaying !== wanted, `${name} came twice`);
    isPlaying = wanted;
  });
  return {
    guard,
    record,
    start: play("start", true),
    stop: play("stop", false),
    address: new URL(options.link),
    /** The game's address on the portal, with this query. */
    linkWith: guard((query) => {
      sdk.links++;
      if (options.sharing === "throws") throw new Error("the link threw");
      if (options.sharing === "fails") return "An error happened when generating invite link";
      if (options.sharing === "hangs") return new Promise(() => {});
      return `${options.link.split("?")[0]}?${new URLSearchParams(query)}`;
    }),
    init() {
      sdk.calls.push("init");
      if (options.init === "throws") throw new Error("init threw");
      return new Promise((resolve, reject) => {
        sdk.endInit = () => {
          isReady = true;
          if (options.init === "fails") reject(new Error("init failed"));
          else resolve();
        };
        if (options.init !== "hangs") setTimeout(sdk.endInit);
      });
    },
    requestAd: record("break", (onStart, onEnd, onError) => {
      check(!isPlaying, "a break came during play");
      if (options.ad === "throws") throw new Error("the break threw");
      if (options.ad === "fails") setTimeout(onError, 0, { code: "unfilled" });
      sdk.startAd = () => {
        onStart();
        sdk.isAdPlaying = true;
      };
      sdk.endAd = () => {
        sdk.isAdPlaying = false;
        onEnd();
      };
    }),
  };
}

function poki({ guard, record, start, stop, address, linkWith, init, requestAd }, options) {
  window.PokiSDK = {
    init,
    gameLoadingFinished: record("loaded"),
    gameplayStart: start,
    gameplayStop: stop,
    commercialBreak(onStart) {
      const { promise, resolve, reject } = Promise.withResolvers();
      requestAd(onStart, resolve, reject);
      return promise;
    },
    getLanguage: guard(() => options.language),
    getURLParam: guard((name) => address.searchParams.get(`gd${name}`) ?? ""),
    shareableURL: async (parameters) => linkWith(Object.entries(parameters).map(([name, value]) => [`gd${name}`, value])),
  };
}

function crazyGames({ guard, record, start, stop, address, linkWith, init, requestAd }, options) {
  const { sdk } = window;
  // Like the real one, it reads the account once. Each change goes into its memory, and then it tries to save all of that.
  sdk.memory = { ...options.account };
  sdk.bytesSaved = 0;
  const data = (action) => guard((...values) => {
    if (options.hasNoData) throw { code: "dataModuleDisabled" };
    return action(...values);
  });
  const change = (action) => data((...values) => {
    action(...values);
    const { length } = new TextEncoder().encode(JSON.stringify(sdk.memory));
    sdk.bytesSaved += length;
    if (length > (options.room ?? 1 << 20)) throw { code: "dataLimitExcedeed" };
    window.saveAccount?.(sdk.memory);
  });
  const throttled = (name, action) => {
    let last = -Infinity;
    return () => {
      if (Date.now() - last <= 1000) return void sdk.faults.push(`${name} came within a second of the last`);
      last = Date.now();
      action();
    };
  };
  const packed = new URLSearchParams(address.searchParams.get("czy_invite_params") ?? "");
  window.CrazyGames = {
    SDK: {
      init,
      environment: options.environment ?? "crazygames",
      game: {
        loadingStart: record("loading"),
        loadingStop: record("loaded"),
        gameplayStart: throttled("start", start),
        gameplayStop: throttled("stop", stop),
        settings: { muteAudio: Boolean(options.isMuted) },
        addSettingsChangeListener: guard((listener) => (window.sdk.changeSettings = listener)),
        inviteParams: address.searchParams.has("czy_invite") ? Object.fromEntries(packed) : null,
        getInviteParam: guard((name) => address.searchParams.get(name)),
        inviteLink(parameters) {
          const invitation = options.hasOlderLinks ? parameters : { czy_invite_params: new URLSearchParams(parameters) };
          return linkWith({ czy_invite: true, ...invitation, utm_source: "invite" });
        },
      },
      ad: { requestAd: (kind, { adStarted, adFinished, adError }) => kind === "midgame" && requestAd(adStarted, adFinished, adError) },
      user: { systemInfo: { locale: options.language } },
      data: {
        getItem: data((key) => sdk.memory[key] || null),
        setItem: change((key, value) => (sdk.memory[key] = String(value))),
        removeItem: change((key) => delete sdk.memory[key]),
        clear: change(() => (sdk.memory = {})),
      },
    },
  };
}

const source = (portal) => (options) => `{ const options = ${JSON.stringify(options)}; (${portal})((${core})(options), options); }`;

export const PORTALS = {
  poki: { script: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js", source: source(poki), opening: ["init", "loaded"] },
  crazygames: { script: "https://sdk.crazygames.com/crazygames-sdk-v3.js", source: source(crazyGames), opening: ["init", "loading", "loaded"] },
};
