// The seam between the game and whatever hosts it. `Embedder` in browser/frame.rs is its other side.

/** `ToHost` in app/frame.rs. The types that start with `tamarack:` are public. */
export interface News {
  type: `tamarack:${"ready" | "start" | "end" | "result" | "solved"}` | "playing" | "idle" | "between-games";
}

/** Takes the `type` of one of the documented messages to the game. It must not be called from within `hear`. */
export type Obey = (request: string) => void;

/** As much of `Storage` as the game uses. */
export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key">;

export interface Host {
  /** The player's language there, as a BCP 47 tag. */
  language?: string;
  /** Address parameters, which the page's `tamarack-defaults` line overrides. */
  defaults?: string;
  /** That of the link by which the player came, with its `#`, in place of the page's own. */
  fragment?: string;
  /**
   * Asks for a link that opens this fragment, such as `game=1AB…`, which has no `#`. Call it only when the player shares,
   * since Poki also puts the link into its own address bar. It never rejects, and answers within two seconds.
   * `undefined` means that the game is to be shared as text.
   */
  link?(fragment: string): Promise<string | undefined>;
  /** In place of `localStorage`. */
  store?: Store;
  hear(news: News): void;
  /** Called once, when the game has started. */
  listen(obey: Obey): void;
}

/** It never fails, and never keeps the player waiting for long. */
export type Connect = () => Promise<Host>;

/** A portal's SDK, once it is ready, as portal.js uses it. Any of these may throw, and any promise may never settle. */
export interface Portal {
  /** Whether play counts only from the player's first press or key. */
  waitsForInput?: boolean;
  /** How long a start must wait after a stop. That keeps starts this far apart, and stops too, and no stop has to wait. */
  restMs?: number;
  finishLoading(): unknown;
  startPlay(): unknown;
  stopPlay(): unknown;
  /** Settles when the break is over. It calls `onStart` if there is something to show. */
  takeBreak(onStart: () => void): Promise<unknown>;
  language(): string | undefined;
  /** A link to the game's page on the portal, with these parameters. */
  link(parameters: Record<string, string>): string | Promise<string>;
  /** A parameter of such a link, if the player came by one. */
  parameter(name: string): string | null | undefined;
  /** Says at once, and at every change, whether the portal wants silence. */
  watchMute?(listener: (isMuted: boolean) => void): void;
  /** Values that follow the player's account. */
  data?: Pick<Storage, "getItem" | "setItem" | "removeItem" | "clear">;
}
