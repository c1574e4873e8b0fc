// A stand-in for the device's voices: `loadVoices({name: language})` gives it some, and `spoken` is what they said.
(() => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => window.voices ?? [], cancel() {},
    speak: ({ text, voice }) => spoken.push([text, voice.name]),
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.loadVoices = (names) => {
    window.voices = Object.entries(names).map(([name, lang]) => ({ name, lang, localService: true }));
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
})();
