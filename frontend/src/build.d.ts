/** The file name of this build's loader script. */
declare const BUILD: string;
declare const STATIC_URL: string;
declare const CARD_FILE: string;
/** The file of each language's strings. */
declare const LOCALES: Record<string, string>;
/** The names that teams have in each language, unless they are given others. */
declare const STOCK_TEAMS: Record<string, string[]>;

declare module "*.css" {
  const styles: import("lit").CSSResult;
  export default styles;
}
