import{a}from"./chunk-AYMYL5PN.js";import"./chunk-CCKWHCOU.js";export{a as JoinCode};
