import{a}from"./chunk-RJ5KAX3N.js";import"./chunk-ARHEMB5M.js";export{a as JoinCode};
