/** The file name of this build's loader script. */
declare const BUILD: string;
declare const STATIC_URL: string;

declare module "*.css" {
  const styles: import("lit").CSSResult;
  export default styles;
}
