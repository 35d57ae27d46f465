// Plays the sounds that the server synthesises. A browser allows them only after a click or a key.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();

/** @param {string} name */
export async function playSound(name) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device is slow, so the move is drawn first.
  await new Promise((resume) => (context ? resume(null) : setTimeout(resume, 100)));
  const audio = (context ??= new AudioContext());
  const load = async () => audio.decodeAudioData(await (await fetch(`/sounds/${name}`)).arrayBuffer());
  const buffer = buffers.get(name) ?? load();
  buffers.set(name, buffer);
  try {
    const source = new AudioBufferSourceNode(audio, { buffer: await buffer });
    source.connect(audio.destination);
    source.start();
    await audio.resume();
  } catch {
    buffers.delete(name);
  }
}
