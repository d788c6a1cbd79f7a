export type Uniforms = Record<string, unknown>;

/** A shader's `setupUniforms`, which sets whatever `read` gives each time that the shader is drawn. */
export function uniformsFrom(read: () => Uniforms): (set: (name: string, value: unknown) => void) => void {
  return (set) => {
    for (const [name, value] of Object.entries(read())) set(name, value);
  };
}
