import{a}from"./chunk-KQYAJDT6.js";import"./chunk-D52RIU4M.js";export{a as RecapView};
