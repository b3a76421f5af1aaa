import{d as l,m as s,t as r}from"./chunk-XJCT2PJV.js";var $=({robots:e})=>e.map(({id:o,name:t,kind:i})=>({id:o,name:i==="model"?t:s(i)})),b=(e,o,t,i)=>l`<label>${e}
<select @change=${c=>i(r(c))}>
${o.map(({id:c,name:n})=>l`<option value=${c} .selected=${c===t}>${n}</option>`)}
</select>
</label>`,g=(e,o,t)=>l`<label class="choice"><input type="checkbox" .checked=${o} @change=${()=>t(!o)} />${e}</label>`,u=(e,o,t,i)=>l`<fieldset>
<legend>${e}</legend>
<div class="row">
${o.map(({id:c,name:n})=>l`<label class="choice"><input type="radio" name=${e} .checked=${c===t} @change=${()=>i(c)} />${n}</label>`)}
</div>
</fieldset>`;export{$ as a,b,g as c,u as d};
