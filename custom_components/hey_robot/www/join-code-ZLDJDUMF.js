import{a}from"./chunk-DOWDTVKE.js";import"./chunk-PSU3GPBO.js";export{a as JoinCode};
