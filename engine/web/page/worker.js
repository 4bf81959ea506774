// A worker's entry point. The first message says what to run, and the rest are for its scripts.
import { Machine } from "./machine/machine.js";

onmessage = ({ data }) => {
  const started = Machine.start({
    runtime: data.runtime,
    mods: () => data.mods,
    arguments: data.arguments,
    schedule: (run) => queueMicrotask(run),
    report: (news) => postMessage(news),
  });
  // By then the scripts have had their first turn, in which they load, and have been sent nothing.
  started.then(
    () => postMessage({ hasLoaded: true }),
    (thrown) => postMessage({ error: String(thrown), status: 1 }),
  );
  onmessage = async (message) => (await started).send(message.data);
};
