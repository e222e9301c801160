// A Worker, which gets the compiled program first and then one order at a time. It follows bindings.js in one script.

/** @type {ReturnType<typeof wasm_bindgen>} */
let started;

onmessage = async ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    started = wasm_bindgen({ module_or_path: data });
    return;
  }
  try {
    const { memory } = await started;
    for (const [name, content] of data.assets) wasm_bindgen.take_asset(name, content);
    /** @type {Errand[]} */
    const fetches = JSON.parse(wasm_bindgen.work(data.order, (progress) => postMessage({ progress })));
    if (fetches.length > 0) postMessage({ lacks: fetches.map((errand) => errand.content) });
    else postMessage({ bytes: memory.buffer.byteLength });
  } catch (error) {
    postMessage({ fault: String(error) });
  }
};
