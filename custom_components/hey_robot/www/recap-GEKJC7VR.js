import{a}from"./chunk-B3YKP3DZ.js";import"./chunk-Q24YFRFU.js";export{a as RecapView};
