// The parts of the portals' SDKs that the adapters use.

declare const PokiSDK: {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
  getLanguage(): string;
  shareableURL(parameters: Record<string, string>): Promise<string>;
  getURLParam(name: string): string;
};

declare const CrazyGames: {
  SDK: {
    init(): Promise<void>;
    environment: "crazygames" | "local" | "disabled";
    game: {
      loadingStart(): void;
      loadingStop(): void;
      gameplayStart(): void;
      gameplayStop(): void;
      inviteLink(parameters: Record<string, string>): string;
      /** Only newer versions of the SDK have it. */
      inviteParams?: Record<string, string> | null;
      getInviteParam(name: string): string | null;
      settings: { muteAudio: boolean };
      addSettingsChangeListener(listener: (settings: { muteAudio: boolean }) => void): void;
    };
    ad: { requestAd(kind: "midgame", callbacks: Record<"adStarted" | "adFinished" | "adError", (error?: unknown) => void>): void };
    user: { systemInfo: { locale?: string } };
    data: Pick<Storage, "getItem" | "setItem" | "removeItem" | "clear">;
  };
};
