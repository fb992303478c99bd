// Keeps one text in the browser's storage. A browser may forbid that; then nothing is kept.

function render({ model }) {
  const key = model.get("key");
  try {
    const found = localStorage.getItem(key);
    if (found) model.send({ found });
    model.on("change:kept", () => localStorage.setItem(key, model.get("kept")));
  } catch (error) {
    console.warn("Journey Lab cannot keep your progress in this browser.", error);
  }
}

export default { render };
