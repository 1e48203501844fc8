// Files in and out, and saves.
/* exported files */

const files = (() => {
  const MOST_BYTES = 64 << 20;
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  /** A finger allows a chooser only as it lifts, so one that is asked for earlier waits. */
  let fingerDown = false;
  let chooserWaits = false;

  return {
    /**
     * @param {WebGame} game
     * @param {AbortSignal} signal
     */
    listen(game, signal) {
      /** @param {File | undefined} file */
      const offer = async (file) => {
        if (file)
          game.offer(
            file.name,
            file.size > MOST_BYTES ? undefined : new Uint8Array(await file.arrayBuffer()),
          );
      };
      chooser.addEventListener("change", () => offer(chooser.files?.[0]), { signal });
      addEventListener("pointerdown", (event) => (fingerDown = event.pointerType !== "mouse"), { signal });
      const lift = () => {
        fingerDown = false;
        if (chooserWaits) files.choose();
      };
      addEventListener("pointerup", lift, { signal });
      addEventListener("pointercancel", () => (fingerDown = chooserWaits = false), { signal });
      addEventListener("dragover", (event) => event.preventDefault(), { signal });
      addEventListener(
        "drop",
        (event) => {
          event.preventDefault();
          offer(event.dataTransfer?.files[0]);
        },
        { signal },
      );
    },

    choose() {
      chooserWaits = fingerDown;
      if (chooserWaits) return;
      // Otherwise the same file can't be chosen twice.
      chooser.value = "";
      chooser.click();
    },

    /**
     * @param {string} name
     * @param {BlobPart} contents
     */
    download(name, contents) {
      // With no type, a browser may add .txt to the name.
      const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    /** @param {HTMLCanvasElement} picture */
    screenshot(picture) {
      picture.toBlob((png) => png && files.download("screenshot.png", png));
    },

    /**
     * Storage throws when it is full, and in frames that are denied it.
     * @param {string} key
     */
    load(key) {
      try {
        const value = localStorage.getItem(key);
        return value === null ? "" : `=${value}`;
      } catch (error) {
        return `!${error}`;
      }
    },

    /**
     * @param {string} key
     * @param {string | undefined} value
     */
    store(key, value) {
      try {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
        return undefined;
      } catch (error) {
        return String(error);
      }
    },
  };
})();
