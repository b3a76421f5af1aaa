import{a}from"./chunk-N6AIMVS2.js";import"./chunk-CCD4HMM2.js";export{a as JoinCode};
