import{a}from"./chunk-XR6ANJFJ.js";import"./chunk-QWISCZ5J.js";export{a as JoinCode};
