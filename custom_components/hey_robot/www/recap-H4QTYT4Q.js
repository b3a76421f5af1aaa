import{a}from"./chunk-K2DRM6SJ.js";import"./chunk-XJCT2PJV.js";export{a as RecapView};
