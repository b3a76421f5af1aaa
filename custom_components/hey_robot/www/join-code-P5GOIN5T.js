import{a}from"./chunk-KP5RN3S4.js";import"./chunk-XJCT2PJV.js";export{a as JoinCode};
