import{a}from"./chunk-UCNHBJBS.js";import"./chunk-HSDJTO7T.js";export{a as RecapView};
