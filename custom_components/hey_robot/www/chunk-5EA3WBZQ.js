import{d as n,m as r,t as s}from"./chunk-RHHQJPDW.js";var u=({robots:e})=>e.map(({id:o,name:t,kind:i})=>({id:o,name:i==="model"?t:r(i)})),g=(e,o,t,i)=>n`<label>${e}
<select @change=${l=>i(s(l))}>
${o.map(({id:l,name:c})=>n`<option value=${l} .selected=${l===t}>${c}</option>`)}
</select>
</label>`,b=(e,o,t)=>n`<label class="choice"><input type="checkbox" .checked=${o} @change=${()=>t(!o)} />${e}</label>`,f=(e,o,t,i)=>n`<fieldset>
<legend>${e}</legend>
<div class="row">
${o.map(({id:l,name:c})=>n`<label class="choice"><input type="radio" name=${e} .checked=${l===t} @change=${()=>i(l)} />${c}</label>`)}
</div>
</fieldset>`;function v({presets:e,robots:o},t){let i=e.filter(({id:c})=>c!=="outwit");return o.some(({id:c,kind:p})=>c===t&&p==="model")?[...e.filter(({id:c})=>c==="outwit"),...i]:i}export{u as a,g as b,b as c,f as d,v as e};
