// The AI's thread. The first message is the compiled client, and each later one is a question.
import init, { loadAi } from "./frontend.js";

self.onmessage = async ({ data: client }) => {
  await init({ module_or_path: client });
  const answer = await loadAi();
  if (answer) self.onmessage = ({ data: question }) => self.postMessage(answer(question));
  self.postMessage(answer !== undefined);
};
