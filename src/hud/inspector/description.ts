export interface Description {
  title: string;
  rows: [label: string, value: string, swatch?: string][];
}
