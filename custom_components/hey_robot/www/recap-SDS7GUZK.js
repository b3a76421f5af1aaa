import{a}from"./chunk-TY4ZAUOK.js";import"./chunk-RHHQJPDW.js";export{a as RecapView};
