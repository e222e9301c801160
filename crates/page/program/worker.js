// A Worker, which gets the compiled program first and then one order at a time. It follows bindings.js in one script.

/** @type {ReturnType<typeof wasm_bindgen>} */
let started;

onmessage = async ({ data }) => {
  if (typeof data !== "string") {
    started = wasm_bindgen({ module_or_path: data });
    return;
  }
  try {
    const { memory } = await started;
    wasm_bindgen.work(data, (progress) => postMessage({ progress }));
    postMessage({ bytes: memory.buffer.byteLength });
  } catch (error) {
    postMessage({ fault: String(error) });
  }
};
