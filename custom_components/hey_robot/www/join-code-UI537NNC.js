import{a}from"./chunk-5R2SQNTN.js";import"./chunk-RHHQJPDW.js";export{a as JoinCode};
