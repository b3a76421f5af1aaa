import{a}from"./chunk-IINPSWTN.js";import"./chunk-CCKWHCOU.js";export{a as RecapView};
