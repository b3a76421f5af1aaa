import{a}from"./chunk-P6PJ2YAI.js";import"./chunk-PSU3GPBO.js";export{a as RecapView};
