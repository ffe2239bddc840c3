// A phone table's voice and tones, all made on the phone.

import { language } from "./text.js";

// Each note is [pitch in Hz, start in s, length in s].
const TUNES = {
  spinning: Array.from({ length: 16 }, (_, n) => [1300, 2.1 * (1 - (1 - n / 16) ** 0.45), 0.025]),
  call: [[784, 0, 0.1], [1047, 0.1, 0.18]],
  choose: [[659, 0, 0.12], [587, 0.12, 0.12], [784, 0.24, 0.2]],
  ready: [[523, 0, 0.22]],
  steady: [[659, 0, 0.22]],
  go: [[1047, 0, 0.6], [1319, 0, 0.6]],
  "own-go": Array.from({ length: 8 }, (_, n) => [1760, n * 0.07, 0.05]),
  stop: [[196, 0, 0.4]],
  verdict: [[659, 0, 0.1], [784, 0.1, 0.1], [1047, 0.2, 0.3]],
  foul: [[233, 0, 0.2], [175, 0.22, 0.4]],
  won: [[523, 0, 0.15], [659, 0.15, 0.15], [784, 0.3, 0.15], [1047, 0.45, 0.7], [784, 0.45, 0.7]],
};
const ACCENTS = { en: "en-GB", es: "es-ES", fr: "fr-FR", de: "de-DE" };
const BUZZ_MS = { ready: 40, steady: 40, go: 300, "own-go": [90, 60, 90] };

let audio;

// Browsers let a page make a sound only once it has been tapped.
export function unlockSound() {
  const first = !audio;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  // Otherwise an iPhone's ring switch silences GO.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  if (first) speak(" ");
}

export function play(name) {
  if (!audio) return;
  if (BUZZ_MS[name]) navigator.vibrate?.(BUZZ_MS[name]);
  // Notes given to a suspended context would all sound when it next wakes.
  if (audio.state !== "running") return;
  for (const [frequency, startS, lengthS] of TUNES[name] ?? []) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    const fromS = audio.currentTime + startS;
    volume.gain.setValueAtTime(0, fromS);
    volume.gain.linearRampToValueAtTime(0.5, fromS + 0.005);
    volume.gain.setValueAtTime(0.5, fromS + 0.7 * lengthS);
    volume.gain.linearRampToValueAtTime(0, fromS + lengthS);
    tone.connect(volume).connect(audio.destination);
    tone.start(fromS);
    tone.stop(fromS + lengthS);
  }
}

// In the page's language, and then `also`, which is [words, language].
export function speak(words, also) {
  globalThis.speechSynthesis?.cancel();
  if (!words || !globalThis.speechSynthesis) return;
  for (const [text, code] of [[words, language], also].filter(Boolean)) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: tagFor(code) }));
  }
}

// The phone's own accent, if it has one for this language.
function tagFor(code) {
  return navigator.languages.find((tag) => tag.startsWith(`${code}-`)) ?? ACCENTS[code] ?? code;
}
