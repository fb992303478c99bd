// For a page of Voila's. Without a WebSocket no widget is ever drawn, so none can say what is wrong.

addEventListener("DOMContentLoaded", () => {
  const hasWidgets = [...document.scripts].some((script) => script.text.includes('"model_id"') && script.type);
  const warn = () => {
    const warning = Object.assign(document.createElement("p"), { className: "jl-no-widgets", role: "alert" });
    warning.textContent =
      "This page has not reached Python, so its games and questions are missing. Wait a moment, " +
      "then reload it. If they still do not come, your network may block WebSockets: try another " +
      "network, or ask whoever runs this one to allow them for this address.";
    if (!document.querySelector(".jl-surface")) document.body.append(warning);
  };
  if (hasWidgets) setTimeout(warn, 8000);
});
