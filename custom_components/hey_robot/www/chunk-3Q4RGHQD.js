import{c as i,r as s}from"./chunk-55X5V5AE.js";var p=(o,t,c,l)=>i`<label>${o}
<select @change=${e=>l(s(e))}>
${t.map(({id:e,name:n})=>i`<option value=${e} .selected=${e===c}>${n}</option>`)}
</select>
</label>`,d=(o,t,c)=>i`<label class="choice"><input type="checkbox" .checked=${t} @change=${()=>c(!t)} />${o}</label>`,$=(o,t,c,l)=>i`<fieldset>
<legend>${o}</legend>
<div class="row">
${t.map(({id:e,name:n})=>i`<label class="choice"><input type="radio" name=${o} .checked=${e===c} @change=${()=>l(e)} />${n}</label>`)}
</div>
</fieldset>`;export{p as a,d as b,$ as c};
