([leastText, leastTarget]) => {
  const found = []
  const isShown = (el) => el.checkVisibility({ visibilityProperty: true }) && el.getBoundingClientRect().width > 0
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const el = texts.currentNode.parentElement, words = texts.currentNode.data.trim()
    if (!words || !isShown(el)) continue
    const { a, b } = el.getScreenCTM?.() ?? { a: 1, b: 0 }
    const size = parseFloat(getComputedStyle(el).fontSize) * Math.hypot(a, b)
    if (size < leastText - 0.01) found.push(`text of ${size.toFixed(1)} px: ${words.slice(0, 40)}`)
  }
  const controls = "button, select, textarea, input, summary, .jl-nav a, [data-action], [data-drags], [data-turns], [data-slot]"
  for (const el of [...document.querySelectorAll(controls)].filter(isShown)) {
    const { width, height } = (el.type === "checkbox" ? el.closest("label") : el).getBoundingClientRect()
    const name = el.getAttribute("aria-label") ?? el.dataset.field ?? el.textContent
    if (Math.min(width, height) < leastTarget - 0.01) {
      found.push(`target of ${width.toFixed(0)} x ${height.toFixed(0)} px: ${name.slice(0, 40)}`)
    }
  }
  for (const el of [document.documentElement, ...document.body.querySelectorAll("*")]) {
    const mayScroll = el === document.documentElement || /auto|scroll/.test(getComputedStyle(el).overflowX)
    if (mayScroll && el.scrollWidth > el.clientWidth + 1) found.push(`scrolls sideways: ${el.tagName} ${el.className}`)
  }
  return found
}
