import{D as o}from"./chunk-RHHQJPDW.js";var e="address";function c({invitation:r}){return(o(e)==="remote_url"?r?.remote_url:null)??r?.local_url??r?.remote_url??""}export{e as a,c as b};
