import{a}from"./chunk-ZGAQTWC4.js";import"./chunk-CCD4HMM2.js";export{a as RecapView};
