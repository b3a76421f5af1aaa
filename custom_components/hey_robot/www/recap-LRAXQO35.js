import{a}from"./chunk-QKSOR267.js";import"./chunk-QWISCZ5J.js";export{a as RecapView};
