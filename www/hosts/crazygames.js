// The entry point of the build for CrazyGames.

import { bootServed } from "../served.js";
import { attempt } from "./attempt.js";
import { connectPortal } from "./portal.js";

/** @returns {Promise<import("./host.js").Portal>} */
async function open() {
  const sdk = CrazyGames.SDK;
  await sdk.init();
  if (sdk.environment === "disabled") throw new Error("the SDK does not serve this site");
  attempt(() => sdk.game.loadingStart());
  return {
    // The SDK drops a start within a second of the last start, and a stop within a second of the last stop.
    restMs: 1_100,
    finishLoading: () => sdk.game.loadingStop(),
    startPlay: () => sdk.game.gameplayStart(),
    stopPlay: () => sdk.game.gameplayStop(),
    takeBreak: (adStarted) => new Promise((end) => sdk.ad.requestAd("midgame", { adStarted, adFinished: end, adError: end })),
    language: () => sdk.user.systemInfo.locale,
    link: (parameters) => sdk.game.inviteLink(parameters),
    // Newer invitations pack their parameters into one, `czy_invite_params`, which `getInviteParam` may not look into.
    parameter: (name) => sdk.game.inviteParams?.[name] ?? sdk.game.getInviteParam(name),
    watchMute(listener) {
      listener(sdk.game.settings.muteAudio);
      sdk.game.addSettingsChangeListener((settings) => listener(settings.muteAudio));
    },
    data: attempt(() => sdk.data),
  };
}

bootServed(() => connectPortal("https://sdk.crazygames.com/crazygames-sdk-v3.js", open));
