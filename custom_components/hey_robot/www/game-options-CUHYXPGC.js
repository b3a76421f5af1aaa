import{a as N,b as S,c as w}from"./chunk-HVFULMIZ.js";import{b as c,c as y}from"./chunk-7ASKHBKN.js";import{d as u,e as b,m as n,o as k,t as h}from"./chunk-CCKWHCOU.js";var C=["turn_seconds","question_words"],M=["winning_score","head_start","best_of","equal_turns"];function z(s,o,r){let{speakers:l}={...s.defaults,...o},i=w(s,o),t=o.language??i?.language??s.defaults.language,d=[...new Set([t,...i?.languages??[]])],f={id:"",name:n("automatic")},_=s.personalities.map(e=>({id:e,name:n(`personality_${e}`)}));return u`<div class="fields">
${c(n("language"),d.map(e=>({id:e,name:k(e)})),t,e=>r({language:e,pack:void 0}))}
${c(n("pack"),[f,...s.packs.filter(e=>e.language===t)],o.pack??"",e=>r({pack:e||void 0}))}
${i?.kind==="model"?c(n("personality"),[f,..._],o.personality??"",e=>r({personality:e||void 0})):b}
</div>
<fieldset ?hidden=${!s.speakers.length}>
<legend>${n("speakers")}</legend>
<div class="fields">
${s.speakers.map(({id:e,name:a})=>y(a,l.includes(e),m=>r({speakers:m?[...l,e]:l.filter(p=>p!==e)})))}
</div>
</fieldset>`}function F(s,o,r,l,i){let t={...o,...r},d=e=>t.mode==="versus"||!M.includes(e),f=e=>{let[a=0,m=0]=s.limits[e]??[],p=C.includes(e),g=e==="head_start"?Math.min(m,t.winning_score-1):m,E=({target:O})=>{let $=O,v=Number($.value);$.setCustomValidity(p&&v&&v<a?n("zero_or_more",{n:a}):""),$.validity.valid&&i({[e]:v})},R=e in r?t[e]:Math.min(t[e],g);return u`<label>${n(e)}
<input type="number" required min=${p?0:a} max=${g} step=${e==="best_of"?2:1}
.value=${`${R}`} @input=${E} />
</label>`},_=e=>a=>{let m=l.map((p,g)=>t.players?.[g]??[]);m[e]=h(a).split(",").map(p=>p.trim()).filter(Boolean),i({players:m})};return u`<div class="fields">
${N.filter(d).map(f)}
${t.head_start&&d("head_start")?c(n("head_start_team"),l.map((e,a)=>({id:`${a+1}`,name:e})),`${t.head_start_team}`,e=>i({head_start_team:Number(e)})):b}
</div>
<div>${S.filter(d).map(e=>y(n(e),t[e],a=>i({[e]:a})))}</div>
${(t.rotate_askers?l:[]).map((e,a)=>u`<label>${n("players",{team:e})}<input .value=${t.players?.[a]?.join(", ")??""} @change=${_(a)} /></label>`)}`}export{F as ruleOptions,z as tableOptions};
