import type Phaser from 'phaser';

/** Four bytes a texel that a shader reads as data: not premultiplied, not flipped. */
export class DataTexture {
  readonly key: string;
  readonly bytes: Uint8Array;
  private readonly scene: Phaser.Scene;
  private readonly width: number;
  private readonly texture: Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

  /** `tiling` is smooth, mipmapped and repeats; it needs sides that are powers of two. */
  constructor(
    scene: Phaser.Scene,
    key: string,
    width: number,
    bytes: Uint8Array,
    mode: 'exact' | 'smooth' | 'tiling',
  ) {
    const renderer = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    const { gl } = renderer;
    const magnify = mode === 'exact' ? gl.NEAREST : gl.LINEAR;
    const minify = mode === 'tiling' ? gl.LINEAR_MIPMAP_NEAREST : magnify;
    const wrap = mode === 'tiling' ? gl.REPEAT : gl.CLAMP_TO_EDGE;
    const height = bytes.length / 4 / width;
    this.scene = scene;
    this.key = key;
    this.width = width;
    this.bytes = bytes;
    this.texture = renderer.createTexture2D(
      0,
      minify,
      magnify,
      wrap,
      wrap,
      gl.RGBA,
      bytes,
      width,
      height,
      false,
      false,
      false,
    );
    scene.textures.addGLTexture(key, this.texture);
  }

  set(texel: number, r: number, g: number, b: number, a: number): void {
    const { bytes } = this;
    bytes[texel * 4] = r;
    bytes[texel * 4 + 1] = g;
    bytes[texel * 4 + 2] = b;
    bytes[texel * 4 + 3] = a;
  }

  /** Sends only these rows. Phaser has no call for that, so its state is set through its own wrappers first. */
  upload(from: number, to: number): void {
    const { gl, glTextureUnits, glWrapper } = this.scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    const rows = this.bytes.subarray(from * this.width * 4, to * this.width * 4);
    glTextureUnits.bind(this.texture, 0, true, true);
    glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: false } });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, from, this.width, to - from, gl.RGBA, gl.UNSIGNED_BYTE, rows);
  }

  destroy(): void {
    this.scene.textures.remove(this.key);
  }
}
