import { encode } from "uqr";

/** A link as the path of an SVG, one unit to a module, quiet zone included. */
export function qrPath(url: string): { size: number; path: string } {
  const { size, data } = encode(url, { border: 3 });
  return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
}
