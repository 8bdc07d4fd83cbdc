// What the program needs to know of its canvas.

// In the screen's own pixels.
export function pixelsOf(canvas) {
  const { width, height } = canvas.getBoundingClientRect();
  const pixels = (length) => Math.max(Math.round(length * devicePixelRatio), 1);
  return { width: pixels(width), height: pixels(height) };
}

// WebGL that the browser only emulates is slower than SDL's software renderer.
export function hasGraphicsCard() {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const masked = gl.getParameter(gl.RENDERER) === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  const name = gl.getParameter(masked ? masked.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/SwiftShader|llvmpipe|softpipe/.test(name);
}
