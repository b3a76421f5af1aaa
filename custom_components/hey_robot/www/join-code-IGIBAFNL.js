import{a}from"./chunk-6AKJI5ME.js";import"./chunk-D52RIU4M.js";export{a as JoinCode};
