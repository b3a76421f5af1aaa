import{a}from"./chunk-XDXYPWGU.js";import"./chunk-Q24YFRFU.js";export{a as JoinCode};
