import{a}from"./chunk-3HYOR6W6.js";import"./chunk-ARHEMB5M.js";export{a as RecapView};
