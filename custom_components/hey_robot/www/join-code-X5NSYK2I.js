import{a}from"./chunk-WZA7SKY7.js";import"./chunk-HSDJTO7T.js";export{a as JoinCode};
